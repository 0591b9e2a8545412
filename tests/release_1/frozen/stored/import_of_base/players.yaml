# Players, their money, and how they stand.

players:
  West: {side: Sunset, capital: Westmark, money: 3, price_list: production}
  East: {side: Sunrise, capital: Eastmark, money: 4, price_list: production}
