"""Wagtail's own admin as it ships, with a small site. Django's admin, which is a test app, is not installed."""

import secrets

import django
from django.apps import AppConfig, apps
from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.files.base import ContentFile
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connection, models
from django.urls import include, path
from django.utils.text import slugify
from serving import LANGUAGE, PORT, RECORDS, serve

PARTS = ("contrib.redirects", "contrib.search_promotions", "sites", "users", "documents", "images", "search", "admin")
CONTEXT = ["django.template.context_processors.request", "django.contrib.auth.context_processors.auth"]
CONTEXT += ["django.contrib.messages.context_processors.messages"]


class Content(AppConfig):
    name, label = __name__, "content"


settings.configure(
    ALLOWED_HOSTS=["127.0.0.1"],
    SECRET_KEY=secrets.token_hex(),
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    LANGUAGE_CODE={"en": "en", "zh": "zh-hans"}[LANGUAGE],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "site.sqlite3"}},
    AUTHENTICATION_BACKENDS=["django.contrib.auth.backends.RemoteUserBackend"],
    INSTALLED_APPS=[
        *(f"wagtail.{name}" for name in PARTS),
        *("wagtail", "taggit", f"{__name__}.Content"),
        *(f"django.contrib.{name}" for name in ("auth", "contenttypes", "sessions", "messages", "staticfiles")),
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.auth.middleware.RemoteUserMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": CONTEXT},
        }
    ],
    WAGTAIL_SITE_NAME=RECORDS["project"],
    WAGTAILADMIN_BASE_URL=f"http://127.0.0.1:{PORT}",
    WAGTAIL_ENABLE_UPDATE_CHECK=False,  # this and the next would ask other hosts
    WAGTAIL_GRAVATAR_PROVIDER_URL=None,
    WAGTAIL_ENABLE_WHATS_NEW_BANNER=False,
)
django.setup()
call_command("migrate", verbosity=0)  # before `Article` is defined, which has no migration
model, Page = apps.get_model, apps.get_model("wagtailcore.Page")
urlpatterns = [path("admin/", include("wagtail.admin.urls")), path("documents/", include("wagtail.documents.urls"))]


class Article(Page):  # type: ignore[misc, valid-type]
    summary = models.CharField({"en": "summary", "zh": "摘要"}[LANGUAGE], max_length=200, blank=True)
    content_panels, preview_modes = ["title", "summary"], ()


def add_records() -> None:
    admin = model("auth.User").objects.create_superuser("admin", "admin@example.com")
    for one in RECORDS["people"]:
        names = {"first_name": one["first"], "last_name": one["last"], "email": f"{one['login']}@example.com"}
        model("auth.User").objects.create_user(one["login"], **names)
    for name in RECORDS["groups"]:
        model("auth.Group").objects.create(name=name)
    for name in RECORDS["collections"]:
        model("wagtailcore.Collection").get_first_root_node().add_child(name=name)
    for title in RECORDS["documents"]:
        model("wagtaildocs.Document").objects.create(title=title, file=ContentFile(title.encode(), f"{title}.txt"))
    for old, new in RECORDS["redirects"].items():
        model("wagtailredirects.Redirect").objects.create(old_path=old, redirect_link=f"https://example.com{new}")
    Page.objects.filter(depth=2).update(title=RECORDS["project"], draft_title=RECORDS["project"])
    for title, text in RECORDS["pages"].items():
        page = Article(title=title, slug=slugify(title, allow_unicode=True), summary=text, owner=admin)
        Page.objects.get(depth=2).add_child(instance=page).save_revision(admin, log_action=True).publish(admin)


if __name__ == "__main__":
    with connection.schema_editor() as editor:
        editor.create_model(Article)
    add_records()
    serve(StaticFilesHandler(get_wsgi_application()))
