from django.urls import path

from . import views

urlpatterns = [path("e/<slug:slug>/projector/", views.projector, name="projector")]
