{{ config(materialized='view') }}

select id, customer_id, amount::number(10, 2) as amount, placed_at
from {{ ref('orders') }}
where status = 'paid'
