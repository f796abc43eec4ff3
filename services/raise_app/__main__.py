from raise_app.cli import main

main()
