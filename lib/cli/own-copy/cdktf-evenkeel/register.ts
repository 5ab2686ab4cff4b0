import '../../../register';
