import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "codexarena.settings")

app = Celery("codexarena")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
app.autodiscover_tasks()
app.autodiscover_tasks(["pets.submissions"])
