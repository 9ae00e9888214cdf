from django.urls import path

from tournament.pages.scans import desk_views, intake_views

urlpatterns = [
    path("run/<slug:slug>/camera/", desk_views.camera_desk, name="camera_desk"),
    path("run/<slug:slug>/camera/look", desk_views.look, name="camera_look"),
    path("run/<slug:slug>/camera/step", desk_views.step, name="camera_step"),
    path("run/<slug:slug>/camera/pictures/<int:number>.webp", desk_views.picture, name="scan_picture"),
    path("run/<slug:slug>/camera/in/warm", intake_views.warm, name="camera_warm"),
    path("run/<slug:slug>/camera/in/frame", intake_views.frame, name="camera_frame"),
    path("run/<slug:slug>/camera/in/files", intake_views.files, name="camera_files"),
]
