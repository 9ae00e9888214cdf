from django.urls import path

from tournament.pages.moving import views

urlpatterns = [
    path("run/<slug:slug>/setup/move/", views.save_event, name="export_event"),
    path("bring-in/", views.bring_in, name="import_event"),
]
