from django.urls import path

from tournament.pages.scans import desk_views

urlpatterns = [
    path("run/<slug:slug>/camera/", desk_views.camera_desk, name="camera_desk"),
]
