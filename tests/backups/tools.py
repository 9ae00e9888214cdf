import io

from django.apps import apps

from tests.factories import BY
from tournament.files.backups import restoring
from tournament.laptop.backups import archive


def backed_up():
    file = io.BytesIO()
    archive.write_backup(file)
    return file.getvalue()


def restore(data):
    with restoring.checked(io.BytesIO(data)) as backup:
        return restoring.restore(backup, by=BY)


def everything(using="default"):
    """Every row of ours and every login."""
    models = [
        *apps.get_app_config("tournament").get_models(include_auto_created=True),
        apps.get_model("auth.User"),
    ]
    return {
        model.__name__: list(model._base_manager.using(using).order_by("pk").values()) for model in models
    }
