from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.html import format_html

from scoring.text.cells import counted
from tournament.day import old_pictures
from tournament.files.backups import contents, restoring, uploads
from tournament.laptop.backups import actions, archive, drives, folders, keeping, places
from tournament.laptop.hall.network import is_at_the_laptop
from tournament.models import Event, Scan
from tournament.pages.backups.forms import RestoreForm, SecondFolderForm
from tournament.pages.backups.tables import BackupTable
from tournament.pages.common.access import StaffRequest, owner_page
from tournament.pages.common.forms import refusals_as_messages, refusals_on
from tournament.pages.common.markup import when
from tournament.subjects.changes import Actor
from tournament.subjects.staff.logins import has_owner
from tournament.subjects.staff.roles import actor_for


@owner_page
def backups(request: StaffRequest) -> HttpResponse:
    second = places.second_folder()
    if "now" in request.POST:
        with refusals_as_messages(request):
            actions.back_up_now()
            messages.success(request, f"Backed up, on this computer{f' and in {second}' if second else ''}.")
        return redirect("backups")
    form = SecondFolderForm(request.POST or None, initial={"folder": second})
    if form.is_valid():
        with refusals_on(form):
            place = form.cleaned_data["folder"]
            actions.choose_second_folder(place)
            messages.success(
                request, f"A backup is now in {place}." if place else "There is no second folder."
            )
            return redirect("backups")
    table = BackupTable(folders.kept_in(places.own_folder()))
    table.show_page(request.GET.get("page"), per_page=20)
    context = {
        "table": table,
        "form": form,
        "own": places.own_folder(),
        "second": second,
        "former": places.former_second_folder(),
        "drives": [] if settings.PUBLIC_URL else [drive for drive in drives.plugged_in() if drive != second],
        "has_pictures": Scan.objects.exists(),
        "failures": keeping.warnings(),
    }
    return render(request, "backups/backups.html", context)


@owner_page
def pictures(request: StaffRequest) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request):
            removed = old_pictures.remove_pictures(request.POST.getlist("event"), by=actor_for(request.user))
            messages.success(request, f"Removed {counted(removed, 'picture')}. Every score is as it was.")
        return redirect("old_pictures")
    return render(request, "backups/pictures.html", {"albums": old_pictures.albums()})


@owner_page
def download(request: StaffRequest) -> FileResponse:
    """Sends a backup from the list, or with no name a fresh one."""
    file: IO[bytes]
    if kept := _named(request):
        file, name = kept.path.open("rb"), kept.path.name
    else:
        file = TemporaryFile()  # noqa: SIM115 (the response closes it)
        name = f"whist-{timezone.now():%Y-%m-%d}{archive.SUFFIX}"
        archive.write_backup(file)
        file.seek(0)
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/octet-stream")


def restore(request: HttpRequest) -> HttpResponseBase:
    """The owner's page, and also the first page of a spare laptop, which has no login until it is done."""
    if is_at_the_laptop(request) and not has_owner():
        return _restore(request)
    return owner_page(_restore)(request)


def _restore(request: HttpRequest) -> HttpResponse:
    if kept := _named(request):
        return _confirm(request, kept.path, kept)
    if "upload" in request.GET:
        if path := uploads.held(request.GET["upload"]):
            return _confirm(request, path)
        messages.error(request, "That file is no longer waiting to be restored. Choose it again.")
        return redirect("restore")
    form = RestoreForm(request.POST, request.FILES) if request.method == "POST" else RestoreForm()
    here = Event.objects.exists()
    if form.is_valid():
        file = form.cleaned_data["file"]
        with refusals_on(form):
            if not here:
                return _restore_from(file, request)
            with restoring.checked(file):
                return redirect(f"{request.path}?upload={uploads.hold(file)}")
    return render(request, "backups/restore.html", {"form": form, "here": here})


def _confirm(request: HttpRequest, path: Path, kept: folders.KeptBackup | None = None) -> HttpResponse:
    with refusals_as_messages(request), path.open("rb") as file:
        if request.method == "POST":
            return _restore_from(file, request)
        with restoring.checked(file) as backup:
            sides = [
                ("In the backup", contents.events_in(backup.database.alias)),
                ("Here now", contents.events_in()),
            ]
            undone = contents.undone_by(backup.database.alias)
        listed = undone[: contents.LISTED_CHANGES]
        context = {
            "made": backup.label.made,
            "kept": kept,
            "sides": sides,
            "undone": len(undone),
            "listed": listed,
        }
        return render(request, "backups/confirm.html", context)
    return redirect("backups" if kept else "restore")


def _restore_from(file: IO[bytes], request: HttpRequest) -> HttpResponse:
    by = actor_for(request.user) if isinstance(request.user, User) else Actor("At the laptop")
    with restoring.checked(file) as backup:
        restoring.restore(backup, by=by)
    file.close()  # Windows deletes no file that is open
    uploads.forget()
    restored = format_html(
        "The backup is restored, as of <strong>{}</strong>, with its logins and team codes. {} "
        "Do again what was done after it was made: corrections, rulings, payments, changes to teams and draws. "
        "Then enter the sheets that the desk shows as missing.",
        when(backup.label.made),
        contents.in_words(),
    )
    messages.success(request, restored)
    is_copied = places.second_folder() and not keeping.warnings()
    messages.add_message(
        request, messages.SUCCESS if is_copied else messages.WARNING, contents.copies_in_words()
    )
    return redirect("/")


def _named(request: HttpRequest) -> folders.KeptBackup | None:
    if "name" not in request.GET:
        return None
    for kept in folders.kept_in(places.own_folder()):
        if kept.path.name == request.GET["name"]:
            return kept
    raise Http404
