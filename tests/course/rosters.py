"""Each site's roster, laid out as its source or its documentation has it."""

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework 2 (5511),Homework 3 (5512),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,20.00,(read only)
"Alder, Ana",101,0071,aalder,A,9.00,,90.00
"Müller, Zoë",102,0072,zm,"A and B",8.00,3.00,80.00
"Lee, Sam",103,0073,slee,A,7.00,,70.00
"Lee, Sam",104,0074,slee2,B,6.00,,60.00
"O'Brien, Dee",105,0075,dee,B,5.00,,50.00
"Student, Test",999,,abc123,A,,,
"""

BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Last Access","Availability",\
"Quiz 1 [Total Pts: 5 Score] |41","Homework 3 [Total Pts: 45 Score] |42",\
"Grading Notes","Notes Format","Feedback to Learner","Feedback Format"
"Alder","Ana","a_alder","0071","2027-01-02 10:00:00","Yes","4.00","Needs Grading","","","",""
"Birch","Bo","bbirch","0072","2027-01-02 10:00:00","Yes","3.00","","","","",""
"""

_MOODLE = {
    "en": (
        "Identifier,Full name,Email address,Status,{group}Grade,Maximum grade,Grade can be changed,"
        "Last modified (submission),Last modified (grade),Feedback comments",
        "Participant ",
        "Group",
        "50.00",
    ),
    "de": (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,{group}Bewertung,Bestwertung,"
        "Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),"
        "Feedback als Kommentar",
        "Teilnehmer/in",
        "Gruppe",
        '"50,00"',
    ),
}


def worksheet(*people, language="en"):
    """Each person is a dict of `id`, `name`, and any of `group`, `time`, `status` and `comment`."""
    header, prefix, group, maximum = _MOODLE[language]
    has_groups = any("group" in person for person in people)
    lines = [header.format(group=f"{group}," if has_groups else "")]
    for each in people:
        who = f'{prefix}{each["id"]},"{each["name"]}",{each["id"]}@example.edu'
        status = f'"{each.get("status", "Submitted for grading")}"'
        status += f",{each['group']}" if has_groups else ""
        times = f'"{each.get("time", "-")}",-'
        lines.append(f"{who},{status},,{maximum},Yes,{times},{each.get('comment', '')}")
    return "\ufeff" + "\n".join(lines) + "\n"
