"""All five tasks on the bundled synthetic screenshots: python examples/demo.py [--out PICTURE.png]"""

import argparse

import uihawk
from cli_uihawk import run_plainly
from processing_uihawk import draw, save_pictures

SCREENS = uihawk.EXAMPLE_SCREENS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", default="outputs/demo.png")
    out = parser.parse_args().out
    agent = uihawk.Agent.from_pretrained()
    shop, settings = SCREENS / "shop.jpg", SCREENS / "settings_zh.jpg"
    pictures = []

    for screen, queries in ((shop, ["Cozy Pillow", "profile icon", "see what I am buying"]), (settings, ["修改密码"])):
        boxes = [agent.ground(screen, query).box for query in queries]
        for query, box in zip(queries, boxes, strict=True):
            print(f"ground     {screen.name}  {query!r} -> {box}")
        pictures.append(draw(screen, boxes, " · ".join(queries)))

    box = agent.ground(shop, "Desk Lamp").box
    print(f"refer      {shop.name}  {box} -> {agent.refer(shop, box)}")
    question = "How much does the Tiny Bicycle cost?"
    print(f"ask        {shop.name}  {question!r} -> {agent.ask(shop, question)}")
    print(f"summarize  {shop.name} -> {agent.summarize(shop)}")

    episode = agent.navigate("Tap the verification code field and type 59405")
    print(f"navigate   {episode.instruction!r}")
    for screen in sorted(SCREENS.glob("form_*.jpg")):
        action = episode.step(screen)
        print(f"           {screen.name} -> {action}")
        pictures.append(draw(screen, [action], str(action)))

    save_pictures([picture.resize((400, picture.height * 400 // picture.width)) for picture in pictures], out)
    print(f"Wrote {out}")


if __name__ == "__main__":
    raise SystemExit(run_plainly(main))
