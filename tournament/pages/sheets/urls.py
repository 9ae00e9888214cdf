from django.urls import path

from tournament.pages.sheets import desk_views, views

urlpatterns = [
    path("run/<slug:slug>/desk/", desk_views.desk, name="desk"),
    path("run/<slug:slug>/desk/open", desk_views.open_sheet, name="desk_open"),
    path("run/<slug:slug>/desk/enter", desk_views.enter_sheet, name="desk_enter"),
    path("run/<slug:slug>/desk/sheet/<int:number>/", views.history, name="sheet_history"),
    path("run/<slug:slug>/desk/set-aside/", views.set_aside, name="sheets_set_aside"),
    path("run/<slug:slug>/desk/import/", views.import_file, name="sheets_import"),
]
