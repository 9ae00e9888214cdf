from django.urls import path

from tournament.pages.events import (
    choosing_views,
    new_event_views,
    next_event_views,
    setup_views,
    undo_views,
    views,
)

urlpatterns = [
    path("", views.events, name="events"),
    path("new/", new_event_views.new_event, name="new_event"),
    path("new/format/", choosing_views.choose_format, name="choose_format"),
    path("new/file/", new_event_views.open_setup, name="open_setup"),
    path("new/demo/", new_event_views.demo, name="new_demo"),
    path("run/<slug:slug>/", views.home, name="event_home"),
    path("run/<slug:slug>/next/", next_event_views.next_event, name="next_event"),
    path("run/<slug:slug>/log/", views.log, name="log"),
    path("run/<slug:slug>/setup/", setup_views.setup, name="event_setup"),
    path("run/<slug:slug>/setup/rules/", setup_views.house_rules, name="house_rules"),
    path("run/<slug:slug>/setup/file/", setup_views.setup_file, name="setup_file"),
    path("run/<slug:slug>/setup/delete/", setup_views.delete, name="event_delete"),
    path("run/<slug:slug>/undo/", undo_views.changes, name="undo"),
    path("run/<slug:slug>/undo/<int:change>/", undo_views.undo_change, name="undo_change"),
]
