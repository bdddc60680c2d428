{{ config(materialized='table') }}

select id, name from {{ ref('customers') }} where active
