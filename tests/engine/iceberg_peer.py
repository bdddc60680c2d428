"""PyIceberg's side of iceberg_test.

read  takes JSON requests on standard input, and prints the rows of each.
write makes tables in a folder, and prints the metadata file of each of their states.
"""

import datetime
import decimal
import json
import sys
import uuid
from pathlib import Path
from unittest import mock

import pyarrow as pa
import pyarrow.parquet as pq
from pyiceberg import manifest, transforms, types
from pyiceberg.catalog.memory import InMemoryCatalog
from pyiceberg.table import StaticTable
from pyiceberg.typedef import Record


def text(value):
    if value is None:
        return "NULL"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, bytes):
        return value.hex().upper()
    if isinstance(value, datetime.datetime):
        zone = " +0000" if value.tzinfo else ""
        return value.replace(tzinfo=None).isoformat(" ", "milliseconds") + zone
    return str(value)


def check_partitions(table):
    """Each row lies in the partition that PyIceberg's own transforms give it."""
    for task in table.scan().plan_files():
        rows = pq.ParquetFile(task.file.file_path.removeprefix("file://")).read()
        for position, field in enumerate(table.spec().fields):
            source = table.schema().find_field(field.source_id)
            column = rows[source.name]
            if pa.types.is_temporal(column.type):
                column = column.cast(pa.int32() if pa.types.is_date(column.type) else pa.int64())
            wanted = set(map(field.transform.transform(source.field_type), column.to_pylist()))
            assert wanted == {task.file.partition[position]}, (field, wanted, task.file.partition)


def read(request):
    table = StaticTable.from_metadata(request["location"])
    assert table.format_version == 2
    if not request["filter"]:
        check_partitions(table)
    rows = table.scan(request["filter"] or "true").to_arrow().to_pylist()
    return [[text(value) for value in row.values()] for row in rows]


def add_deletes(table, content, rows, partition, equality_ids=None):
    """PyIceberg has no call for this, so one of its appends is made to list delete files."""
    path = f"{table.location().removeprefix('file://')}/data/{uuid.uuid4()}.parquet"
    pq.write_table(rows, path)
    file = manifest.DataFile.from_args(
        content=content,
        file_path="file://" + path,
        file_format=manifest.FileFormat.PARQUET,
        partition=partition,
        record_count=len(rows),
        file_size_in_bytes=Path(path).stat().st_size,
        equality_ids=equality_ids,
    )
    file.spec_id = table.spec().spec_id
    deletes = mock.patch.object(
        manifest.ManifestWriterV2, "content", lambda _: manifest.ManifestContent.DELETES
    )
    with deletes, table.transaction() as change, change.update_snapshot().fast_append() as append:
        append.append_data_file(file)


def with_ids(**columns):
    fields = [
        pa.field(name, pa.array(values).type, metadata={"PARQUET:field_id": str(field_id)})
        for name, (field_id, values) in columns.items()
    ]
    return pa.table([values for _, values in columns.values()], schema=pa.schema(fields))


def append(table, *rows):
    schema = table.schema().as_arrow()
    table.append(pa.Table.from_pylist([dict(zip(schema.names, row)) for row in rows], schema))


def evolving(catalog, note):
    columns = [("id", pa.int32()), ("name", pa.string()), ("old", pa.string())]
    table = catalog.create_table("n.evolving", pa.schema(columns))
    note("empty", table)
    append(table, (1, "ant", "x"), (2, "bee", "y"), (2, "bee", "y"))
    note("first", table)
    append(table, (3, "cat", None))
    note("appended", table)
    table.delete("id = 1")
    note("deleted", table)
    with table.update_schema() as schema:
        schema.rename_column("name", "animal").delete_column("old")
        schema.update_column("id", types.LongType())
    with table.update_schema() as schema:
        schema.add_column("old", types.StringType())
    append(table, (2**40, "dog", "new"))
    note("evolved", table)


def deleting(catalog, note):
    table = catalog.create_table("n.deleting", pa.schema([("id", pa.int64()), ("k", pa.string())]))
    with table.update_spec() as spec:
        spec.add_field("k", transforms.IdentityTransform())
    append(table, (1, "a"), (2, "a"), (None, "a"), (1, "b"), (2, "b"), (3, "b"))
    note("partitioned", table)
    (file,) = (task.file for task in table.scan("k = 'b'").plan_files())
    positions = with_ids(file_path=(2147483546, [file.file_path]), pos=(2147483545, [2]))
    add_deletes(table, manifest.DataFileContent.POSITION_DELETES, positions, Record("b"))
    note("positions", table)
    equal = with_ids(id=(1, [1, None]))
    add_deletes(table, manifest.DataFileContent.EQUALITY_DELETES, equal, Record("a"), [1])
    note("equalities", table)
    append(table, (1, "a"))
    note("again", table)


def typed(catalog, note):
    point = pa.struct([("x", pa.int32()), ("tags", pa.list_(pa.string()))])
    moment = datetime.datetime(2026, 3, 4, 5, 6, 7, 8000)
    values = [
        (pa.bool_(), True),
        (pa.float32(), 0.5),
        (pa.decimal128(30, 2), decimal.Decimal("-1234567890123456789012345678.90")),
        (pa.date32(), moment.date()),
        (pa.time64("us"), moment.time()),
        (pa.timestamp("us"), moment),
        (pa.timestamp("us", "UTC"), moment),
        (pa.binary(), b"\xff\x00"),
        (pa.binary(2), b"ab"),
        (point, {"x": 1, "tags": ["p", None]}),
        (pa.map_(pa.string(), pa.int64()), {"k": 5}),
    ]
    schema = pa.schema([(f"c{i}", kind) for i, (kind, _) in enumerate(values)])
    table = catalog.create_table("n.typed", schema)
    append(table, [value for _, value in values], [None] * len(values))
    with table.update_schema() as change:
        change.rename_column("c9.x", "across")
    note("typed", table)


def adopted(catalog, note):
    rows = pa.table({"b": ["one"], "a": [1]})
    table = catalog.create_table(
        "n.adopted", rows.select(["a", "b"]).schema, properties={"format-version": "1"}
    )
    path = table.location().removeprefix("file://") + "/plain.parquet"
    pq.write_table(rows, path)
    table.add_files(["file://" + path])
    note("adopted", table)


def write(folder):
    catalog = InMemoryCatalog("peer", warehouse="file://" + folder)
    catalog.create_namespace("n")
    states = {}

    def note(name, table):
        states[name] = table.metadata_location.removeprefix(f"file://{folder}/")

    for make in evolving, deleting, typed, adopted:
        make(catalog, note)
    return states


if __name__ == "__main__":
    writes = sys.argv[1] == "write"
    json.dump(write(sys.argv[2]) if writes else list(map(read, json.load(sys.stdin))), sys.stdout)
