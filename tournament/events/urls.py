from django.urls import path

from . import setting_up, starting, views

urlpatterns = [
    path("", views.events, name="events"),
    path("new/", starting.new_event, name="new_event"),
    path("new/demo/", starting.demo, name="new_demo"),
    path("run/<slug:slug>/", views.home, name="event_home"),
    path("run/<slug:slug>/log/", views.log, name="log"),
    path("run/<slug:slug>/setup/", setting_up.setup, name="event_setup"),
    path("run/<slug:slug>/setup/rules/", setting_up.house_rules, name="house_rules"),
    path("run/<slug:slug>/setup/delete/", setting_up.delete, name="event_delete"),
]
