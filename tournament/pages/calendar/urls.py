from django.urls import path

from tournament.pages.calendar import views

urlpatterns = [
    path("run/<slug:slug>/setup/timetable/", views.timetable_page, name="timetable"),
    path("e/<slug:slug>/calendar.ics", views.event_calendar, name="event_calendar"),
    path("s/<slug:season>/calendar.ics", views.season_calendar, name="season_calendar"),
]
