{{ config(
    materialized='dynamic_table',
    snowflake_warehouse=target.warehouse,
    target_lag='DOWNSTREAM'
) }}

select o.id, c.region, o.amount, o.placed_at::date as day
from {{ ref('paid_orders') }} o
join {{ ref('customers') }} c on c.id = o.customer_id
