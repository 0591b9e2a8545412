format: 1
name: Workshop World
names: {Redburg: Ruby}
regions:
  Border: [Rust, Azure]
players:
  Red: {side: West, capital: Ruby, money: 10}
  Pink: {side: West, capital: Rose, money: 4}
  Blue: {side: East, capital: Navy, money: 12}
territories:
  Ruby: {value: 5, owner: Red, city: true}
  Rust: {value: 2, owner: Red}
  Rose: {value: 1, owner: Pink}
  Azure: {value: 2, owner: Blue}
  Sky: {value: 1, owner: Blue}
  Navy: {value: 5, owner: Blue, city: true}
  7 Sea Zone: {sea: true}
borders:
  Ruby: [Rust, Rose, 7 Sea Zone]
  Azure: [Rust, Sky]
  Navy: [Sky, 7 Sea Zone]
units:
  infantry: {cost: 3, attack: 1, defense: 2, move: 1}
  armour: {cost: 5, attack: 3, defense: 3, move: 2}
  cruiser: {kind: sea, cost: 12, attack: 3, defense: 3, move: 2}
  factory: {cost: 15, options: {isFactory: true}}
relationships:
  types: {War: war, Allied: allied, Peace: neutral}
setup:
  Red: {Ruby: "2 infantry, 1 factory", Rust: 1 armour}
  Pink: {Rose: "1 infantry, 1 factory", Rust: 1 infantry}
  Blue: {Navy: "3 infantry, 1 factory", 7 Sea Zone: 1 cruiser}
objectives:
  Pink:
    Home: {pays: 1, when: {controls: Rose}}
