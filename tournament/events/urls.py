from django.urls import path

from . import views

urlpatterns = [
    path("run/<slug:slug>/", views.home, name="event_home"),
]
