"""The one check for all that a task does of its own accord: may I break, take, kill, harvest or spend this?

`check.Manners` is the way in. `acts` says what each kind of step does, and each other module answers one question.
"""
