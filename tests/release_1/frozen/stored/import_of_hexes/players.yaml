# Players, their money, and how they stand.

players:
  North: {side: North, capital: Keep 1-1, money: 6, price_list: production, options: {techCost: 5}}
  South: {side: South, capital: Camp, money: 6, price_list: production, options: {techCost: 5}}
