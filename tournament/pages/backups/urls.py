from django.urls import path

from tournament.pages.backups import views

urlpatterns = [
    path("backups/", views.backups, name="backups"),
    path("backups/download/", views.download, name="download_backup"),
    path("backups/pictures/", views.pictures, name="old_pictures"),
    path("backups/restore/", views.restore, name="restore"),
]
