from django.urls import path

from tournament.pages.seasons import change_views, playoff_views, public_views, views

urlpatterns = [
    path("seasons/", views.seasons, name="seasons"),
    path("seasons/<slug:season>/", views.season_page, name="season"),
    path("seasons/<slug:season>/rules/", change_views.rules, name="season_rules"),
    path("seasons/<slug:season>/events/", change_views.events, name="season_events"),
    path("seasons/<slug:season>/close/", change_views.close, name="season_close"),
    path("seasons/<slug:season>/delete/", change_views.delete, name="season_delete"),
    path("seasons/<slug:season>/play-off/", playoff_views.playoff, name="season_playoff"),
    path("s/<slug:season>/", public_views.table_page, name="public_season"),
    path("s/<slug:season>/events/", public_views.row_page, name="public_season_row"),
    path("s/<slug:season>/table.pdf", public_views.pdf, name="season_pdf"),
    path("s/<slug:season>/table.<slug:format>", public_views.export, name="season_export"),
]
