"""I Hate Money as it ships, with the bills of one shared flat: python money_site.py PORT"""

import secrets
import sys
from datetime import date
from pathlib import Path

import email_validator
from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.models import Bill, Person, Project, db
from ihatemoney.run import create_app
from werkzeug.security import generate_password_hash

BILLS = (
    ("Groceries", "Nora", 64.2),
    ("Electricity", "Omar", 88),
    ("Internet", "Priya", 39.99),
    ("Cinema tickets", "Nora", 36),
    ("Train tickets", "Felix", 112.4),
    ("Cleaning supplies", "Omar", 14.75),
    ("Birthday cake", "Priya", 22),
    ("Plumber", "Felix", 140),
)


class Settings:
    SECRET_KEY = secrets.token_hex()
    SQLALCHEMY_DATABASE_URI = f"sqlite:///{Path('site.sqlite3').resolve()}"
    SESSION_COOKIE_SECURE = False
    MAIL_SUPPRESS_SEND = True
    PASSWORD_HASH_METHOD = "pbkdf2:sha256:1"  # fast, and so for tests only


def add_bills() -> None:
    password = generate_password_hash("tulip-42", Settings.PASSWORD_HASH_METHOD)
    flat = Project(
        id="flat", name="Our flat", password=password, contact_email="nora@example.com", default_currency="XXX"
    )
    people = {name: Person(name=name, project=flat, weight=1) for name in ("Nora", "Omar", "Priya", "Felix", "Greta")}
    db.session.add_all([flat, *people.values()])
    db.session.commit()
    for day, (what, payer, amount) in enumerate(BILLS, 1):
        owers, currencies = list(people.values())[:4], {"original_currency": "XXX", "project_default_currency": "XXX"}
        db.session.add(
            Bill(amount, date(2025, 3, day), owers=owers, payer_id=people[payer].id, what=what, **currencies)
        )
    db.session.commit()


if __name__ == "__main__":
    # It would ask other hosts for exchange rates, and whether an address takes mail.
    CurrencyConverter.get_rates = lambda converter: dict.fromkeys(converter.get_currencies(), 1.0)
    email_validator.CHECK_DELIVERABILITY = False
    site = create_app(Settings, instance_path=str(Path.cwd()))
    with site.app_context():
        add_bills()
    site.run("127.0.0.1", int(sys.argv[1]))
