# What `raise eval` asks.
format: 1
conversations:
  - - say: Any news on A101?
      calls: [{tool: order_status, arguments: {order_id: A101}, states: [status]}]
  - - say: Write a limerick for me.
      outcome: declined
