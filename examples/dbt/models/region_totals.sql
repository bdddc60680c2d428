{{ config(
    materialized='dynamic_table',
    snowflake_warehouse=target.warehouse,
    target_lag=var('lag'),
    refresh_mode='INCREMENTAL',
    on_configuration_change=var('on_change')
) }}

select region, count(*) as orders, sum(amount) as total
from {{ ref('sales') }}
group by region
