"""The stated limits, far above real use."""

TEAMS = 2048
TEAM_NUMBER = 99_999
FILE_BYTES = 20 * 1024 * 1024
LEVELS = 12
ROUNDS = 100
NAME_LENGTH = 120
TEAM_NAME_LENGTH = 2 * NAME_LENGTH + 3  # a team with no name is called after its two players
PHONE_LENGTH = 40
EMAIL_LENGTH = 254
REASON_LENGTH = 500
BACKUP_BYTES = 200 * 1024 * 1024  # a backup holds every event, so it may be larger than any other file
BACKUP_UNPACKED_BYTES = 2048 * 1024 * 1024
FILE_ROWS = 100_000
FILE_COLUMNS = 1_000
FILE_CELLS = 2_000_000
ROSTER_ROWS = 5 * TEAMS  # a row for each player, and room for cancellations
CALLS_A_SHEET = 20  # from one table in one round, which has one call open at a time
ADDED_MINUTES = 120  # at one go
ANNOUNCEMENTS = 5  # up at once
ANNOUNCEMENT_LENGTH = 160
WRONG_CODES_A_MINUTE = 20  # from one device
TAPS_A_SHEET = 1_000
STAFF = 200
JOIN_CODE_MINUTES = 10
