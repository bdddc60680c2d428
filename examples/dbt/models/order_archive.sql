{{ config(materialized='incremental', unique_key='id', on_schema_change='append_new_columns') }}

select * from {{ ref('paid_orders') }}
{% if is_incremental() %}
where placed_at >= (select max(placed_at) from {{ this }})
{% endif %}
