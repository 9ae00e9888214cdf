from django.urls import path

from tournament.pages.draws import line_views, views

urlpatterns = [
    path("run/<slug:slug>/draw/", views.current_draw, name="draw"),
    path("run/<slug:slug>/draw/<int:level>/", views.draw_level, name="draw_level"),
    path("run/<slug:slug>/draw/<int:level>/printed/", views.printed, name="draw_printed"),
    path("run/<slug:slug>/draw/<int:level>/swap/", views.swap, name="draw_swap"),
    path("run/<slug:slug>/draw/<int:level>/import/", views.import_file, name="draw_import"),
    path("run/<slug:slug>/draw/<int:level>/line/", line_views.line, name="draw_line"),
    path("run/<slug:slug>/draw/<int:level>/print-new/", line_views.print_new, name="draw_print_new"),
]
