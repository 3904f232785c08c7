# conda env create -f environment.yml && conda activate lore-widgets && lore-widgets
name: lore-widgets
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18
  - chardet>=7.4.3,<7.5
  - click>=8.2
  - cloudpickle>=3
  - comm>=0.2,<0.3
  - defusedxml>=0.7
  - ipykernel>=6.29,<8
  - ipython>=8
  - ipywidgets>=8.1,<9
  - jupyter_client>=8.6,<9
  - jupyter_server>=2.14,<3
  - jupyterlab>=4.2
  - jupyterlab_server>=2.27,<3
  - latex2mathml>=3.77
  - linkify-it-py>=2
  - markdown-it-py>=3
  - matplotlib>=3.8
  - mdit-py-plugins>=0.4
  - msgspec>=0.19
  - openpyxl>=3.1,<3.2
  - openskill>=6
  - platformdirs>=4
  - psutil>=6
  - rich>=13
  - segno>=1.6
  - tornado>=6.4,<7
  - traitlets>=5.14
  - typing_extensions>=4.12
  - voila>=0.5.11,<0.6
  - nodejs>=20 # Builds the bundles when pip installs the checkout.
  - pip
  - pip:
      - .
