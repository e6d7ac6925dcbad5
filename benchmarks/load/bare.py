"""The yardstick for peak speed: a FastAPI route that commits one row, as durably as a card is."""

import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, Table, Text, insert

from whist.store.opening import open_database


class Row(BaseModel):
    card: str


def serve(port, database_url):
    app, database = FastAPI(), open_database(database_url)
    rows = Table("bare_rows", MetaData(), Column("id", Integer, primary_key=True), Column("card", Text))
    adding = insert(rows)
    with database.write() as connection:
        rows.create(connection)

    @app.get("/healthz")
    def health():
        return "ready"

    @app.post("/rows")
    def add(row: Row):
        with database.write() as connection:
            connection.execute(adding, {"card": row.card})
        return "stored"

    uvicorn.run(app, port=port, log_level="warning")


if __name__ == "__main__":
    # Started like `whist serve --port PORT --database URL`.
    serve(int(sys.argv[3]), sys.argv[5])
