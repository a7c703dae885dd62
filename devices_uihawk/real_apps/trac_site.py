"""Trac with one team's tickets, and without a repository or a wiki."""

import os
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path

from serving import LANGUAGE, RECORDS, serve
from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Component, Milestone, Ticket, Version
from trac.web.main import dispatch_request

OPTIONS = [
    ("project", "name", RECORDS["project"]),
    ("trac", "default_language", {"en": "en_US", "zh": "zh_CN"}[LANGUAGE]),
    ("trac", "default_handler", "QueryModule"),
    ("query", "default_query", "status!=closed"),
    ("header_logo", "src", ""),
    # These are mostly links to read, which would take all of a crawl's steps.
    *(
        ("components", f"trac.{part}", "disabled")
        for part in ("wiki.web_ui.WikiModule", "wiki.admin.*", "timeline.*", "about.*")
    ),
    ("components", "trac.versioncontrol.*", "disabled"),
]


def add_records(env: Environment) -> None:
    logins = [person["login"] for person in RECORDS["people"]]
    PermissionSystem(env).grant_permission("admin", "TRAC_ADMIN")
    for model, kind in ((Component, "components"), (Milestone, "milestones"), (Version, "versions")):
        env.db_transaction(f"delete from {model.__name__}")  # the placeholders that it starts with
        for number, (name, owner) in enumerate(zip(RECORDS[kind], cycle(logins)), 1):
            record = model(env)
            record.name, record.owner, record.due = name, owner, datetime.now(UTC) + timedelta(days=23 * number)
            record.insert()
    choices = {name: cycle(RECORDS[f"{name}s"]) for name in ("component", "milestone", "version")}
    choices |= {"owner": cycle(logins), "reporter": cycle(logins[::-1]), "type": cycle(("defect", "task"))}
    choices |= {"priority": cycle(("major", "minor", "critical")), "status": cycle(("new", "assigned"))}
    for summary, text in RECORDS["tickets"].items():
        ticket = Ticket(env)
        ticket.populate({"summary": summary, "description": text} | {key: next(one) for key, one in choices.items()})
        ticket.insert()


if __name__ == "__main__":
    os.environ["TRAC_ENV"] = str(Path("site").resolve())
    add_records(Environment(os.environ["TRAC_ENV"], create=True, options=OPTIONS))
    serve(dispatch_request)
