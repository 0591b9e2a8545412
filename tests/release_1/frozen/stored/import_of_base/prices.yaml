# Who can buy what. A unit's own price is its `cost`.

price_lists:
  production: [infantry]
