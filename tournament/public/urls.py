from django.urls import path

from . import views

urlpatterns = [
    path("e/<slug:slug>/", views.event_page, name="public_event"),
    path("e/<slug:slug>/pulse", views.pulse, name="pulse"),
]
