from django.urls import path

from . import clock_views

urlpatterns = [
    path("time", clock_views.server_time, name="server_time"),
]
