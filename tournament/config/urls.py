"""Every route, gathered from the folder of each job."""

from django.urls import include, path

# Routes are tried in this order, so the busiest come first.
JOBS = [
    "phones",
    "public",
    "sheets",
    "draws",
    "accounts",
    "backups",
    "hall",
    "events",
    "teams",
    "files",
    "floor",
    "printing",
    "projector",
    "money",
    "results",
    "staff",
    "referee",
    "standings",
]

urlpatterns = [path("", include(f"tournament.{job}.urls")) for job in JOBS]

handler400 = "tournament.config.failures.bad_request"
handler403 = "tournament.config.failures.forbidden"
handler404 = "tournament.config.failures.not_found"
handler500 = "tournament.config.failures.server_error"
