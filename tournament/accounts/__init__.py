"""Directors' own logins. Staff who join one event by a code are in staff/."""
