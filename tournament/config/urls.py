"""Every route, gathered from the folder of each job."""

from django.urls import include, path

# Routes are tried in this order, so the busiest come first.
JOBS = [
    "phones",
    "public",
    "sheets",
    "scans",
    "draws",
    "logins",
    "backups",
    "hall",
    "events",
    "teams",
    "exports",
    "floor",
    "printing",
    "projector",
    "money",
    "results",
    "staff",
    "referee",
    "standings",
    "signups",
    "seasons",
    "players",
    "calendar",
    "moving",
    "laptop",
]

urlpatterns = [path("", include(f"tournament.pages.{job}.urls")) for job in JOBS]

handler400 = "tournament.pages.common.failures.bad_request"
handler403 = "tournament.pages.common.failures.forbidden"
handler404 = "tournament.pages.common.failures.not_found"
handler500 = "tournament.pages.common.failures.server_error"
