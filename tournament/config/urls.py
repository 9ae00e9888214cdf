"""Every route, gathered from the folder of each job."""

from django.urls import include, path

JOBS = [
    "draws",
    "events",
    "floor",
    "public",
]

urlpatterns = [path("", include(f"tournament.{job}.urls")) for job in JOBS]
