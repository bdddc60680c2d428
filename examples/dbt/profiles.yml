# dbt compares the warehouse with what SHOW says, so its name is in upper case.
shop:
  target: freshet
  outputs:
    freshet:
      type: snowflake
      account: freshet
      host: 127.0.0.1
      port: "{{ env_var('FRESHET_PORT', '8085') | as_number }}"
      protocol: http
      insecure_mode: true # No OCSP, as there is no certificate.
      user: dbt
      password: "{{ env_var('FRESHET_TOKEN') }}"
      database: FRESHET
      schema: SHOP
      warehouse: COMPUTE_WH
      threads: 4
