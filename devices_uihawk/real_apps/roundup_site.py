"""Roundup's classic tracker as it ships, with one team's issues."""

import sys
from itertools import cycle
from pathlib import Path

from roundup import init, instance, password
from roundup.cgi.wsgi_handler import RequestDispatcher
from serving import LANGUAGE, PORT, RECORDS, serve

HOME = str(Path("site").resolve())
SETTINGS = {
    "tracker_name": RECORDS["project"],
    "tracker_web": f"http://127.0.0.1:{PORT}/",
    "tracker_language": LANGUAGE,
    "rdbms_backend": "sqlite",
    "mail_domain": "example.com",
    "mail_host": "localhost",
    "mail_debug": "mail.log",  # in place of sending
}


def add_records(tracker: instance.Tracker) -> None:
    db = tracker.open("admin")
    users = [
        db.user.create(username=login, realname=name, address=f"{login}@example.com", roles="User")
        for login, name in ((person["login"], f"{person['first']} {person['last']}") for person in RECORDS["people"])
    ]
    keywords = [db.keyword.create(name=name) for name in RECORDS["components"]]
    rows = zip(RECORDS["tickets"].items(), cycle(users), cycle(keywords), cycle("34253"), cycle("1532"))
    for (title, text), user, keyword, priority, status in rows:
        fields = {"assignedto": user, "keyword": [keyword], "priority": priority, "status": status}
        db.issue.create(title=title, messages=[db.msg.create(content=text, author=user)], **fields)
    db.commit()
    db.close()


if __name__ == "__main__":
    init.install(HOME, str(Path(sys.prefix, "share/roundup/templates/classic")), SETTINGS)
    instance.open(HOME).init(password.Password(password.generatePassword(), config=instance.open(HOME).config))
    add_records(instance.open(HOME))
    serve(RequestDispatcher(HOME))
