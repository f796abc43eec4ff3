from raise_app.cli import main

if __name__ == "__main__":  # a child of multiprocessing imports this too
    main()
