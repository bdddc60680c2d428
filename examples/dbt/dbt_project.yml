name: shop
version: "1.0"
profile: shop

flags:
  send_anonymous_usage_stats: false

vars:
  lag: 1 minute
  on_change: apply

models:
  shop:
    +persist_docs: {relation: true, columns: true}
