-- The other way to build a pipeline: a stream collects new orders, and a task files the large ones.
CREATE STREAM shop.raw.new_orders ON TABLE shop.raw.orders APPEND_ONLY = TRUE;

CREATE TABLE shop.reports.bulk_orders (order_id INT, store_id INT, quantity INT);

CREATE TASK shop.reports.file_bulk_orders
    WAREHOUSE = compute_wh SCHEDULE = '4 minutes'
    WHEN SYSTEM$STREAM_HAS_DATA('shop.raw.new_orders') AS
INSERT INTO shop.reports.bulk_orders
SELECT order_id, store_id, quantity FROM shop.raw.new_orders WHERE quantity > 3;

ALTER TASK shop.reports.file_bulk_orders RESUME;
