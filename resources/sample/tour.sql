-- The bar in the margin marks the statement that Run will run.
USE SCHEMA shop.reports;

-- A dynamic table is read like any other.
SELECT region, lines, revenue
FROM region_revenue
ORDER BY revenue DESC;

-- Make one of your own, and watch it in Monitoring.
CREATE OR REPLACE DYNAMIC TABLE town_revenue
    TARGET_LAG = '2 minutes' WAREHOUSE = compute_wh AS
SELECT town, SUM(amount) AS revenue
FROM order_lines
GROUP BY town;
