format: 1
name: parcel_courier
profile:
  role: the assistant of Swiftwren, a parcel courier
  goals:
    - Tell customers where their parcels are and what sending one costs.
    - Arrange redeliveries.
slots:
  tracking_no:
    kind: entity
    pattern: SW\d{5}
    stand_in: my parcel
    ask: What is the tracking number? It starts with SW and has five digits.
