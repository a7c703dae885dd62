"""Django's admin as it ships, with a few users, groups and products: python django_site.py PORT"""

import secrets
import sys

import django
from django.apps import AppConfig
from django.conf import settings
from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.core.management import call_command
from django.db import connection, models
from django.urls import path

APPS = ("admin", "auth", "contenttypes", "sessions", "messages", "staticfiles")
PRODUCTS = {
    "Kitchen": {"Blue Kettle": 24.5, "Red Kettle": 24.5, "Bread Knife": 18, "Tea Pot": 31.9},
    "Garden": {"Watering Can": 12, "Garden Hose": 27.75, "Bird Feeder": 9.99},
    "Office": {"Desk Lamp": 42, "Paper Tray": 6.5, "Wall Clock": 15},
}


class Shop(AppConfig):
    name, label = __name__, "shop"


settings.configure(
    DEBUG=True,
    SECRET_KEY=secrets.token_hex(),
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    TIME_ZONE="UTC",
    LANGUAGES=[("en", "English"), ("zh-hans", "简体中文")],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "site.sqlite3"}},
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],  # fast, and so for tests only
    INSTALLED_APPS=[*(f"django.contrib.{name}" for name in APPS), f"{__name__}.Shop"],
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.locale.LocaleMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ]
            },
        }
    ],
)
django.setup()


class Department(models.Model):
    name = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.name


class Product(models.Model):
    name = models.CharField(max_length=80)
    price = models.DecimalField(max_digits=8, decimal_places=2)
    stock = models.PositiveIntegerField(default=0)
    department = models.ForeignKey(Department, models.SET_NULL, blank=True, null=True)
    featured = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


admin.site.register(Department)
admin.site.register(Product, list_display=["name", "price", "stock"], search_fields=["name"])
urlpatterns = i18n_patterns(path("admin/", admin.site.urls))


def add_people() -> None:
    from django.contrib.auth.models import Group, User  # only once Django is set up

    User.objects.create_superuser("root", "root@example.com", "tulip-42")
    for name in (
        "ann",
        "anna",
        "annabel",
        "bob",
        "李华",
        "李华明",
        *(f"guest{number}" for number in range(1, 13)),
        "zoe",
    ):
        User.objects.create_user(name, is_staff=name == "bob")
    Group.objects.bulk_create(Group(name=name) for name in ("Editors", "Editors in chief", "Readers"))


def add_products() -> None:
    from django.contrib.contenttypes.models import ContentType

    ContentType.objects.get_for_models(Department, Product)  # as a migration would
    with connection.schema_editor() as editor:
        editor.create_model(Department)
        editor.create_model(Product)
    for title, prices in PRODUCTS.items():
        department = Department.objects.create(name=title)
        for name, price in prices.items():
            Product.objects.create(name=name, price=price, stock=len(name), department=department, featured=price > 30)


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    add_people()
    add_products()
    call_command("runserver", f"127.0.0.1:{sys.argv[1]}", use_reloader=False)
