from django.urls import path

from tournament.pages.projector import views

urlpatterns = [path("e/<slug:slug>/projector/", views.projector, name="projector")]
