version: 2

models:
  - name: paid_orders
    description: Orders that were not cancelled.
    columns:
      - name: customer_id
        description: Who placed it.
        data_tests:
          - relationships:
              arguments: {to: ref('customers'), field: id}
  - name: sales
    columns:
      - name: id
        data_tests: [unique, not_null]
  - name: region_totals
    description: Each region's sales.
    columns:
      - name: region
        description: As the customer gives it.
        data_tests:
          - accepted_values:
              arguments: {values: [east, west]}
