"""A table's events, its people, and the decisions made at it.

There are three classes, each wrapping the last. `Table` is the state that the log of events leads to.
`SeatedTable` adds the table's id and who is at it. `LiveTable` adds the present time.
"""
